export const PALETTES = {
  light: {
    dark: false,
    sea: "#cfe0ee",
    land: "#f6f5f1",
    border: "#cfcdc8",
    country: "#6f7682",
    text: "#1f2733",
    surface: "#ffffff",
    accent: "#3b5bdb",
  },
  dark: {
    dark: true,
    sea: "#0f151f",
    land: "#232a36",
    border: "#3c4656",
    country: "#7f8a9c",
    text: "#e8ecf2",
    surface: "#141820",
    accent: "#748ffc",
  },
};

export type Palette = typeof PALETTES.light;
