apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -audit-projector
labels:
  - pairs: { app.kubernetes.io/component: audit-projector }
    includeSelectors: true
patches:
  # One replica holds each lease and the other stands by, so more would add nothing.
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/maxReplicas, value: 2 }
