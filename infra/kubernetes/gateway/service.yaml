apiVersion: v1
kind: Service
metadata:
  name: bpms
spec:
  ports:
    - { name: http, port: 80, targetPort: http }
