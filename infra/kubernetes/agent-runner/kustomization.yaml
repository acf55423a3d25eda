apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -agent-runner
labels:
  - pairs: { app.kubernetes.io/component: agent-runner }
    includeSelectors: true
