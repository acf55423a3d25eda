packages: [packages/*, services/*, infra, test]
onlyBuiltDependencies: [better-sqlite3]
# They work without their install scripts. Listed, so that the first installation ends with no warning.
ignoredBuiltDependencies:
  - '@google/genai'
  - '@parcel/watcher'
  - '@swc/core'
  - '@tree-sitter-grammars/tree-sitter-kotlin'
  - cpu-features
  - esbuild
  - protobufjs
  - ssh2
overrides:
  # Only the grammar's wasm file is used.
  '@tree-sitter-grammars/tree-sitter-kotlin>npm-check-updates': '-'
  '@hono/node-server': ^1.19.9
  # 1.10 is outside the peer range of the OpenTelemetry SDK that runs on Node 20.
  '@opentelemetry/api': ~1.9.0
catalog:
  '@opentelemetry/api': ~1.9.0
  '@types/better-sqlite3': ^7.6.13
  '@types/express': ^5.0.0
  better-sqlite3: 12.11.1
  commander: 14.0.3
  express: 5.3.0
  fast-check: 4.11.1
  jose: 6.3.1
  lru-cache: ^11.0.0
  pino: 10.4.0
  undici: 7.30.5
  yaml: 2.9.1
  zod: 4.6.7
patchedDependencies:
  kafkajs@2.2.4: patches/kafkajs@2.2.4.patch
