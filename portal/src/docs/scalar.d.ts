declare module "virtual:scalar-url" {
  const url: string;
  export default url;
}

declare const Scalar: { createApiReference(element: string, configuration: object): void };
