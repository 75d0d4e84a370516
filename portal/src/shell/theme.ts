import { type CSSVariablesResolver, createTheme } from "@mantine/core";

export const FONT = "Inter Variable";

export const theme = createTheme({
  primaryColor: "indigo",
  primaryShade: 8,
  defaultRadius: "md",
  fontFamily: `"${FONT}", system-ui, sans-serif`,
  headings: { fontWeight: "600" },
  components: { Code: { styles: { root: { whiteSpace: "pre" } } } },
  colors: {
    dark: [
      "#dde2ea",
      "#bcc3cf",
      "#98a1b1",
      "#6f7989",
      "#353d4b",
      "#2b323e",
      "#222832",
      "#191e27",
      "#141820",
      "#0e1117",
    ],
  },
});

/** Mantine's own grey for secondary text has too little contrast on white. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: { "--mantine-color-dimmed": "#626b7a", "--mantine-color-default-border": "#dfe3e9" },
  dark: {},
});
