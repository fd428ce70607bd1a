import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/support/seeded.ts"],
    tags: [{ name: "slow", description: "Takes over a second, so `npm run test:quick` leaves it out." }],
    // Generous, since a timeout only guards against a hang: speed is for the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
});
