# The five services. The stores and the Secret named bpms are yours to provide: see docs/cluster.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [gateway, agent-runner, tool-executor, operations-worker, audit-projector]
labels:
  - pairs: { app.kubernetes.io/name: bpms }
    includeSelectors: true
images:
  - { name: bpms, newName: bpms, newTag: latest }
