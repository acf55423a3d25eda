apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: bpms
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: bpms }
  minReplicas: 2
  # Consumers beyond BPMS_KAFKA_PARTITIONS would only stand by.
  maxReplicas: 12
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 100 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bpms
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {}
