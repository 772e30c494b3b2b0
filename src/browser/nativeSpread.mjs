// Stands in for Babel's helper. Gatsby compiles `[...list]` away, though every supported browser has it.
export default Array.from;
