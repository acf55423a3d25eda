apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service, service.yaml]
nameSuffix: -gateway
labels:
  - pairs: { app.kubernetes.io/component: gateway }
    includeSelectors: true
patches:
  # Keeps taking requests until the load balancer has learnt that this pod is going.
  - target: { kind: Deployment }
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/lifecycle
        value: { preStop: { sleep: { seconds: 5 } } }
