apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -tool-executor
labels:
  - pairs: { app.kubernetes.io/component: tool-executor }
    includeSelectors: true
