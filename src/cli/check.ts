import { formatProblems, readContent } from '../check';

const { problems } = readContent(process.cwd(), { env: process.env });
console.log(problems.length ? formatProblems(problems) : 'No problems.');
process.exitCode = problems.length ? 1 : 0;
