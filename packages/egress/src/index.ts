export { type Egress, createEgress } from './egress.ts';
export {
  type EgressPolicy,
  type OutboundRequest,
  type ResponseHeaders,
  type Receiver,
  type Transfer,
} from './transfer.ts';
