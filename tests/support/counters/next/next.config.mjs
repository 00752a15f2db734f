import { dirname } from "node:path";

export default {
  agentRules: false,
  experimental: { agentUpgrade: false }, // it would ask the registry for advisories
  turbopack: { root: dirname(process.cwd()) },
};
