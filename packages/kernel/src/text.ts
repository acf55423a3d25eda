/** At most so many UTF-16 units. It never ends in half a character. */
export const startOf = (text: string, length: number): string => text.slice(0, length).replace(/\p{Surrogate}$/u, '');
