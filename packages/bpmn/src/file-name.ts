/** By the endings that modelling tools give their files. */
export const isDiagram = (path: string): boolean => /\.bpmn(2|20\.xml|\.xml)?$/i.test(path);
