export {
  REASONING_EFFORTS,
  type ReasoningEffort,
  type ToolSpec,
  type ToolRequest,
  type AssistantMessage,
  type ChatMessage,
  type ModelRequest,
  type Usage,
  type ModelStep,
  type ChatModel,
  type Embedder,
  type ModelUser,
  type Models,
} from './chat-model.ts';
export { providerKey } from './catalog.ts';
export { type Diagnosis, diagnoseModel } from './diagnose.ts';
export { HOW_TO_ADD_A_MODEL, readInstallationModel } from './installation-model.ts';
export { createModels } from './models.ts';
export { PROVIDER_TYPES, type ProviderType } from './provider.ts';
export { recordUsage } from './usage.ts';
