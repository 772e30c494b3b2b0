import { checkReport } from './checkReport';

const { text, passed } = checkReport(process.cwd(), process.argv.slice(2), process.env);
console.log(text);
process.exitCode = passed ? 0 : 1;
