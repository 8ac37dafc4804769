// Bundles the project in the working folder. Runs only inside the sandbox.
const fs = require("node:fs");
const { buildFast } = require("./fast.cjs");
const { Broken } = require("./project.cjs");

const task = JSON.parse(process.argv[3]);

function buildWithVite() {
  // Vite runs for long enough to repay the optimising compiler.
  require("node:v8").setFlagsFromString("--turbofan");
  return require("./vite.cjs").buildWithVite(task);
}

async function main() {
  if (task.engine === "vite") return buildWithVite();
  try {
    await buildFast(task);
    return { engine: "esbuild" };
  } catch (error) {
    if (error instanceof Broken) return { engine: "esbuild", error: error.message, unresolved: error.unresolved };
    // Whatever else went wrong, Vite has the last word.
    fs.rmSync(task.out, { recursive: true, force: true });
    return { ...(await buildWithVite()), why_vite: String(error?.message).slice(0, 200) };
  }
}

fs.writeSync(1, "webgrader: started\n");
main().then((report) => {
  // A config may have left timers running.
  process.stdout.write(`\nwebgrader: report ${JSON.stringify(report)}\n`, () => process.exit(0));
});
