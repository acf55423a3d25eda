# The cluster on one machine. See docs/cluster.md for the .env file that it needs.
name: bpms

x-service: &service
  image: bpms
  pull_policy: never
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 150s
  networks: [default, stores]
  env_file:
    - { path: .env, required: false }
  environment:
    BPMS_EVENTSTORE_URL: esdb://eventstore:2113?tls=false
    BPMS_KAFKA_BROKERS: kafka:9092
    BPMS_MONGODB_URL: mongodb://bpms:${MONGODB_PASSWORD:?Set MONGODB_PASSWORD in .env}@mongodb:27017
    BPMS_AGENT_ENCRYPTION_KEY: ${BPMS_AGENT_ENCRYPTION_KEY:?Set BPMS_AGENT_ENCRYPTION_KEY in .env}
    BPMS_PUBLIC_URL: ${BPMS_PUBLIC_URL:-http://127.0.0.1:8080}
    BPMS_TRUSTED_PROXIES: '1'
    BPMS_HOST: 0.0.0.0
    BPMS_PORT: '8080'

x-store: &store
  restart: unless-stopped
  networks: [stores]

services:
  proxy:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    restart: unless-stopped
    # It stops before the gateways, and carries their open turns.
    stop_grace_period: 150s
    ports: ['${PROXY_ADDRESS:-127.0.0.1:8080}:8080']
    volumes: ['./infra/nginx.conf:/etc/nginx/nginx.conf:ro']
    command: [nginx, -g, 'daemon off; pid /tmp/nginx.pid;']
    depends_on:
      gateway: { condition: service_healthy }

  # Compose stops a service before those that it depends on, so each can finish its open work with their help.
  gateway:
    <<: *service
    build: { context: ., dockerfile: infra/Dockerfile }
    command: [start, gateway]
    depends_on: [agent-runner]
  agent-runner:
    <<: *service
    command: [start, agent-runner]
    depends_on: [tool-executor, operations-worker]
  tool-executor:
    <<: *service
    command: [start, tool-executor]
    depends_on: [audit-projector]
  operations-worker:
    <<: *service
    command: [start, operations-worker]
    depends_on: [audit-projector]
  audit-projector:
    <<: *service
    command: [start, audit-projector]
    depends_on:
      eventstore: { condition: service_healthy }
      kafka: { condition: service_healthy }
      mongodb: { condition: service_healthy }

  eventstore:
    <<: *store
    # The image brings its own health check.
    image: eventstore/eventstore:24.10
    environment:
      EVENTSTORE_CLUSTER_SIZE: '1'
      EVENTSTORE_INSECURE: 'true'
      EVENTSTORE_RUN_PROJECTIONS: None
      EVENTSTORE_TELEMETRY_OPTOUT: 'true'
    volumes: ['eventstore:/var/lib/eventstore']

  kafka:
    <<: *store
    image: apache/kafka:4.1.1
    environment:
      KAFKA_NODE_ID: '1'
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: '1'
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: '0'
      KAFKA_GROUP_COORDINATOR_APPEND_LINGER_MS: '0'
    volumes: ['kafka:/var/lib/kafka/data']
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server, 'kafka:9092']
      interval: 15s
      timeout: 15s
      start_period: 60s

  mongodb:
    <<: *store
    image: mongo:8.0
    environment:
      MONGO_INITDB_ROOT_USERNAME: bpms
      MONGO_INITDB_ROOT_PASSWORD: ${MONGODB_PASSWORD:?Set MONGODB_PASSWORD in .env}
    volumes: ['mongodb:/data/db']
    healthcheck:
      # By its name, because the server that first creates the account listens on loopback only.
      test: [CMD, mongosh, --quiet, --host, mongodb, --eval, 'db.runCommand({ ping: 1 })']
      interval: 15s
      timeout: 15s
      start_period: 60s

networks:
  # EventStoreDB and Kafka take no password here, so only the five services can reach them.
  stores:
    internal: true

volumes:
  eventstore:
  kafka:
  mongodb:
