// Runs the built command. PowerShell drops the `--` of `npm start -- --lan`, and npm then keeps the options
// for itself, as variables of the environment. They are handed on from there.

const { npm_config_open: open, npm_config_port: port, npm_config_data: data } = process.env;
// npm reads `--lan` as its own `-l -a -n`.
const lan = process.env.npm_config_long && process.env.npm_config_all;
const args = process.argv.slice(2);

function take(isValue) {
  const fitting = args.filter(isValue);
  if (fitting.length === 1) return args.splice(args.indexOf(fitting[0]), 1)[0];
  console.error(
    "PowerShell dropped the --, and the options are mixed up. Put it in quotes: npm start '--' --data saves",
  );
  process.exit(1);
}

// npm makes a flag of `--port 5000`, and leaves the 5000 among the words.
const valueOf = (kept, isValue) => (kept === "true" ? take(isValue) : kept);

const options = [
  lan && "--lan",
  (open === "" || open === "false") && "--no-open",
  port && `--port=${valueOf(port, (word) => /^\d+$/.test(word))}`,
  data && `--data=${valueOf(data, () => true)}`,
].filter(Boolean);

process.argv.splice(2, Infinity, ...args, ...options);
await import("../dist/host/weathergage.js");
