// Bundles the project in the working folder. Runs only inside the sandbox.
const fs = require("node:fs");

const task = JSON.parse(process.argv[3]);

async function main() {
  return require("./vite.cjs").buildWithVite(task);
}

fs.writeSync(1, "webgrader: started\n");
main().then((report) => {
  // A config may have left timers running.
  process.stdout.write(`\nwebgrader: report ${JSON.stringify(report)}\n`, () => process.exit(0));
});
