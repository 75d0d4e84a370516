const REMEDIES: Record<string, string> = {
  PROVIDER_CREDENTIALS_REFUSED: "Check them on the provider's own site, and enter them again.",
  PROVIDER_ACCESS_DENIED:
    "On the provider's side, give this user the right to read devices and positions.",
  PROVIDER_MISCONFIGURED: "Check the URL: it should be the address of the provider's API.",
  PROVIDER_UNAVAILABLE:
    "Check the URL, and that the provider is up and can be reached from the hub.",
  PROVIDER_RATE_LIMITED:
    "The hub waits as long as it is asked to. If this goes on, poll less often.",
  InvalidPosition: "See Quarantine for what the provider sent.",
  STALE: "If this lasts, poll less often, or ask the provider for a higher request limit.",
};

export const remedyFor = (code: string | null) => REMEDIES[code ?? ""] ?? "";
