// Some packages export only an `import` entry, which Jest does not look for.
module.exports = (path, options) => {
  try {
    return options.defaultResolver(path, options);
  } catch {
    return options.defaultResolver(path, { ...options, conditions: [...options.conditions, 'import'] });
  }
};
