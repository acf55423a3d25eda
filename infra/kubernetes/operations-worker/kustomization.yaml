apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -operations-worker
labels:
  - pairs: { app.kubernetes.io/component: operations-worker }
    includeSelectors: true
