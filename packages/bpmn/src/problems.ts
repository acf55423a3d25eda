import { defineProblems } from '@bpms/kernel';

export const bpmnProblem = defineProblems({
  'bpmn.malformed': 400,
  'bpmn.doctype-forbidden': 400,
  'bpmn.too-deep': 400,
  'bpmn.not-bpmn': 400,
  'bpmn.too-large': 413,
  'bpmn.edit-failed': 422,
  'bpmn.too-complex': 422,
  'bpmn.busy': 429,
});
