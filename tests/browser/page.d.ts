// What practice.html.tera defines before practice.js runs.
declare const games: Game[];
declare const labels: Record<string, string>;
