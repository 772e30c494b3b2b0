export const navigate = jest.fn();
export const loader = (globalThis.___loader = { hovering: jest.fn() });
