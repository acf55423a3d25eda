import { useSyncExternalStore } from 'react';

interface Store<State> {
  get(): State;
  set(change: Partial<State>): void;
  use(): State;
}

/** State that outlasts a page, so that work goes on while the person looks at something else. */
export function createStore<State extends object>(state: State): Store<State> {
  const listeners = new Set<() => void>();
  const get = (): State => state;
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  return {
    get,
    set(change) {
      state = { ...state, ...change };
      listeners.forEach((listener) => listener());
    },
    use: () => useSyncExternalStore(subscribe, get),
  };
}
