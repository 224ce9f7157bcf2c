// The class report.

export const REPORT = {};
