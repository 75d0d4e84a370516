import "@fontsource-variable/inter";
import scalarUrl from "virtual:scalar-url";

// Otherwise Zod, inside Scalar, tries `eval`, which the content security policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

const script = document.createElement("script");
script.src = scalarUrl;
script.onload = () =>
  Scalar.createApiReference("#root", {
    url: "api/openapi.json",
    servers: [{ url: new URL(".", location.href).href.replace(/\/$/, "") }],
    authentication: { preferredSecurityScheme: "bearer" },
    customCss: ':root { --scalar-font: "Inter Variable", sans-serif; }',
    // Each of these would reach Scalar's own servers.
    withDefaultFonts: false,
    telemetry: false,
    proxyUrl: "",
    hideClientButton: true,
    showDeveloperTools: "never",
    agent: { disabled: true },
    mcp: { disabled: true },
  });
document.head.append(script);
