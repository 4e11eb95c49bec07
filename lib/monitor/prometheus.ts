import type { Readings } from "./metrics.ts";

type Sample = [suffix: string, value: number];

/** The readings in Prometheus's text format. */
export function asPrometheus(readings: Readings): string {
  const { requests, durations, faults } = readings;
  const families: [name: string, type: string, samples: Sample[]][] = [
    ["uptime_seconds", "gauge", [["", readings.uptimeSeconds]]],
    ["memory_bytes", "gauge", [["", readings.memoryBytes]]],
    ["rooms_open", "gauge", [["", readings.rooms]]],
    ["sockets_open", "gauge", [["", readings.sockets]]],
    ["requests_total", "counter", [...requests].map(([digit, n]) => [`{status="${digit}xx"}`, n])],
    ["faults_total", "counter", [...faults].map(([event, n]) => [`{event="${event}"}`, n])],
    ["request_seconds", "histogram", [
      ...durations.map(([bound, n]): Sample => [
        `_bucket{le="${bound === Infinity ? "+Inf" : bound}"}`,
        n,
      ]),
      ["_sum", readings.requestSeconds],
      ["_count", durations.at(-1)?.[1] ?? 0],
    ]],
  ];
  return families.flatMap(([name, type, samples]) => [
    `# TYPE lamma_${name} ${type}\n`,
    ...samples.map(([suffix, value]) => `lamma_${name}${suffix} ${value}\n`),
  ]).join("");
}
