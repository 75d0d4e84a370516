import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extract } from "tar";
import type { Plugin } from "vite";

// Not in package.json: the prebuilt bundle needs none of the package's many dependencies.
const PACKAGE = "@scalar/api-reference@1.82.1";
const INTEGRITY =
  "sha512-rvZ3aXSrolQ6gqF8Th8agEAwb5/17ZbvEHQoYgZjPA19X35SRul8OcdWIyXsfjNCdGcDMI0mif2JgHgYJnbedw==";
const BUNDLE = "package/dist/browser/standalone.js";
const MODULE = "virtual:scalar-url";

/** Copies Scalar's prebuilt bundle into the assets, and gives its URL as a module. */
export function scalarBundle(): Plugin {
  return {
    name: "scalar-bundle",
    resolveId: (id) => (id === MODULE ? id : null),
    load(id) {
      if (id !== MODULE) return null;
      const asset = this.emitFile({ type: "asset", name: "scalar.js", source: download() });
      return `export default import.meta.ROLLUP_FILE_URL_${asset}`;
    },
  };
}

function download(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "scalar-"));
  try {
    const report = execSync(`npm pack ${PACKAGE} --json --prefer-offline`, { cwd: folder });
    const [packed] = Object.values<{ filename: string; integrity: string }>(
      JSON.parse(report.toString()),
    );
    if (packed?.integrity !== INTEGRITY) throw new Error(`${PACKAGE} has the wrong checksum`);
    extract({ file: join(folder, packed.filename), cwd: folder, sync: true }, [BUNDLE]);
    return readFileSync(join(folder, BUNDLE));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
