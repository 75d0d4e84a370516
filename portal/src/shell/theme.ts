import { type CSSVariablesResolver, createTheme } from "@mantine/core";

export const FONT = "Inter Variable";

export const theme = createTheme({
  primaryColor: "indigo",
  primaryShade: 8,
  defaultRadius: "md",
  fontFamily: `"${FONT}", system-ui, sans-serif`,
  headings: { fontWeight: "600" },
  respectReducedMotion: true,
  components: {
    Badge: { defaultProps: { variant: "light", tt: "none", fw: 600, flex: "none" } },
    InputWrapper: {
      defaultProps: { inputWrapperOrder: ["label", "input", "description", "error"] },
    },
    InputClearButton: { defaultProps: { "aria-label": "Clear" } },
    Menu: {
      defaultProps: { position: "bottom-end", shadow: "md", withInitialFocusPlaceholder: false },
    },
    Modal: {
      defaultProps: { closeButtonProps: { "aria-label": "Close" }, padding: "lg", radius: "lg" },
      styles: { title: { fontWeight: 600, fontSize: "var(--mantine-font-size-lg)" } },
    },
    Notification: {
      defaultProps: { closeButtonProps: { "aria-label": "Dismiss" }, withBorder: true },
    },
    NumberInput: { defaultProps: { hideControls: true, clampBehavior: "none" } },
    Select: { defaultProps: { allowDeselect: false, checkIconPosition: "right" } },
  },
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
  light: {
    "--mantine-color-dimmed": "#626b7a",
    "--mantine-color-default-border": "#dfe3e9",
    "--mantine-color-error": "#c92a2a",
    "--mantine-color-placeholder": "#6b7484",
  },
  dark: {
    "--mantine-color-error": "#ff8787",
    "--mantine-color-placeholder": "#8c96a7",
    "--mantine-color-anchor": "#91a7ff",
  },
});
