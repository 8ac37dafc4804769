# The server beside the head of a KubeRay cluster. It follows `replicas` as you change it.
#   kubectl create secret generic webgrader \
#     --from-literal=WEBGRADER_TOKEN=$(openssl rand -hex 32) --from-literal=RAY_AUTH_TOKEN=$(openssl rand -hex 32) \
#     --from-literal=WEBGRADER_API_BASE=... --from-literal=WEBGRADER_API_KEY=... --from-literal=WEBGRADER_MODEL=...
#   kubectl apply -f docker/kuberay.yaml
# The server gets every variable of that secret. Push the image to your registry and put its name below.
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: webgrader
spec:
  headGroupSpec:
    rayStartParams:
      num-cpus: "0"
      include-dashboard: "false"
      node-manager-port: "6380"
    template:
      metadata:
        labels: {app: webgrader, role: server}
      spec:
        hostUsers: false
        automountServiceAccountToken: false
        terminationGracePeriodSeconds: 660
        securityContext: {fsGroup: 1000}
        volumes:
          - {name: ray-files, emptyDir: {}}
          - {name: evidence, persistentVolumeClaim: {claimName: webgrader-evidence}}
        containers:
          - name: ray-head
            image: &image registry.example/webgrader
            env: &ray-environment
              - {name: RAY_AUTH_MODE, value: token}
              - {name: RAY_worker_niceness, value: "0"}
              - name: RAY_AUTH_TOKEN
                valueFrom: {secretKeyRef: {name: webgrader, key: RAY_AUTH_TOKEN}}
            volumeMounts:
              - &ray-files {name: ray-files, mountPath: /tmp/ray}
            # KubeRay's own probes need the dashboard, which the image lacks.
            readinessProbe: &raylet {tcpSocket: {port: 6380}, initialDelaySeconds: 10}
            livenessProbe: {tcpSocket: {port: 6380}, initialDelaySeconds: 120}
            # Ray must outlive the server's drain.
            lifecycle:
              preStop:
                exec: {command: [bash, -c, "while (: < /dev/tcp/127.0.0.1/9090); do sleep 1; done"]}
            resources:
              limits: {cpu: "1", memory: 4Gi}
          - name: server
            image: *image
            args:
              - webgrader
              - serve
              - --ray=$(POD_IP):6379
              - --host=0.0.0.0
              - --metrics-host=0.0.0.0
              - --metrics-port=9090
              - --evidence-dir=/home/webgrader/evidence
            env:
              - name: POD_IP
                valueFrom: {fieldRef: {fieldPath: status.podIP}}
            envFrom:
              - secretRef: {name: webgrader}
            volumeMounts:
              - *ray-files
              - {name: evidence, mountPath: /home/webgrader/evidence}
            # No gRPC readiness probe: the server is not ready until a worker joins, and workers wait for this pod.
            livenessProbe: {tcpSocket: {port: 50051}, initialDelaySeconds: 120}
            # bubblewrap needs to make user namespaces and to mount /proc.
            securityContext: &bubblewrap
              allowPrivilegeEscalation: false
              capabilities: {drop: [ALL]}
              procMount: Unmasked
              seccompProfile: {type: Unconfined}
              appArmorProfile: {type: Unconfined}
            resources:
              limits: {cpu: "2", memory: 4Gi}
  workerGroupSpecs:
    - groupName: graders
      replicas: 2
      minReplicas: 0
      maxReplicas: 32
      rayStartParams:
        node-manager-port: "6380"
      template:
        metadata:
          labels: {app: webgrader}
        spec:
          hostUsers: false
          automountServiceAccountToken: false
          containers:
            - name: ray-worker
              image: *image
              env: *ray-environment
              readinessProbe: *raylet
              livenessProbe: {tcpSocket: {port: 6380}, initialDelaySeconds: 120}
              securityContext: *bubblewrap
              resources:
                limits: {cpu: "8", memory: 24Gi}
---
# Room for the default --evidence-mb.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: webgrader-evidence
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 12Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: webgrader
spec:
  selector: {app: webgrader, role: server}
  ports:
    - {name: grpc, port: 50051}
    - {name: metrics, port: 9090}
---
# Ray's ports are open to this cluster's own pods alone.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: webgrader
spec:
  podSelector:
    matchLabels: {app: webgrader}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: webgrader}
    - ports: [{port: 50051}, {port: 9090}]
