import { defineConfig } from "vite";
import { scalarBundle } from "./scalar.ts";

export default defineConfig({
  base: "./", // a proxy may put the hub under any path
  plugins: [scalarBundle()],
  html: { cspNonce: "NONCE" }, // the hub puts in a new one each time
  server: {
    proxy: {
      "^/(api|graphql|oauth|public-trips|status.json|portal.json)": "http://127.0.0.1:8080",
    },
  },
  build: {
    outDir: "../src/fleetmux/host/static",
    emptyOutDir: true,
    assetsInlineLimit: 0, // the content security policy refuses fonts from data: URLs
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: ["index.html", "docs.html"],
      checks: { moduleLevelDirective: false },
    },
  },
});
