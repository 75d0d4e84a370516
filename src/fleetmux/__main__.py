from fleetmux.cli import main

main()
