- apiVersion: v1
  data:
    login: throw-away-password
    size: "2e+07"
    v: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 12396d59b697acad5129f0adb7cfa90810a3e0eac5cbe37346c3971fe8fb0ef2
        mcsync.io/owners: 3svamj5j/vault-27gv2au7
    labels:
        emco/deployment-id: vault-27gv2au7-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:login: {}
                f:size: {}
                f:v: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T05:08:06Z"
    name: r-settings
    namespace: upgraded
    uid: 3848b572-5fb5-4089-824c-2a10284651f6
- apiVersion: v1
  data:
    key: NFdqOGkzWnBOTmt4UzNZQmhTQXc5d3dv
  kind: Secret
  metadata:
    annotations:
        helm.sh/hook: pre-install
        helm.sh/hook-delete-policy: before-hook-creation
        mcsync.io/created: "true"
        mcsync.io/hash: 5c1ec68e21580b6e9f4e65dbf2e2d5e3824ca91fbe73d592d06851397b292214
        mcsync.io/owners: 3svamj5j/vault-27gv2au7
    labels:
        emco/deployment-id: vault-27gv2au7-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:helm.sh/hook: {}
                    f:helm.sh/hook-delete-policy: {}
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T05:08:04Z"
    name: r-key
    namespace: upgraded
    uid: 1191e370-c879-4560-ab4a-2ccf2957c88e
  type: Opaque
- apiVersion: v1
  data:
    key: Tjlyc0VXMzd5cWQ4NnBEYm5uYnBBQURu
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1e9e42028c6e7c0a4ce5cb11554cb2675fa615efdcaed76f69d84928d1eab243
        mcsync.io/owners: 3svamj5j/vault-27gv2au7
    labels:
        emco/deployment-id: vault-27gv2au7-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T05:08:04Z"
    name: r-password
    namespace: upgraded
    uid: 23b6954e-08b7-4670-a645-eb50f0686579
  type: Opaque
- apiVersion: v1
  data:
    given: Mg==
    key: M0ZTM2JCUElvMjVvMnpQVGJWOElVRTBm
  kind: Secret
  metadata:
    annotations:
        helm.sh/hook: pre-install,pre-upgrade,pre-rollback
        helm.sh/hook-delete-policy: before-hook-creation
        mcsync.io/created: "true"
        mcsync.io/hash: 7032be7cbb89973501430d02fb915d5cf5948afe02aff622e6cb1bbe6e3808ba
        mcsync.io/owners: 3svamj5j/vault-27gv2au7
    labels:
        emco/deployment-id: vault-27gv2au7-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:given: {}
                f:key: {}
            f:metadata:
                f:annotations:
                    f:helm.sh/hook: {}
                    f:helm.sh/hook-delete-policy: {}
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T05:08:06Z"
    name: r-salt
    namespace: upgraded
    uid: abfbd70e-2f83-4e2f-b7b6-d48c1e69eaef
  type: Opaque
- apiVersion: v1
  data:
    key: bThINWU4bjNLbkxjZmtLSlJRTmFmcEtD
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 10c32a1447e6f04cfbaab8f43e3abe54c1970f6be850340b91c1911ef51d0f57
        mcsync.io/owners: 3svamj5j/vault-27gv2au7
    labels:
        emco/deployment-id: vault-27gv2au7-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T05:08:06Z"
    name: r-token
    namespace: upgraded
    uid: e9761851-0f90-4ba6-9428-5a4d22e210be
  type: Opaque
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    annotations:
        helm.sh/hook: pre-install
        mcsync.io/created: "true"
        mcsync.io/hash: f08465c812d663558832f0084d767ec7969f8cbdd76d472babb8c318ca8fcf2d
        mcsync.io/owners: 3svamj5j/vault-27gv2au7
    labels:
        emco/deployment-id: vault-27gv2au7-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:metadata:
                f:annotations:
                    f:helm.sh/hook: {}
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T05:08:04Z"
    name: r-pre-install
    namespace: upgraded
    uid: da8206a9-777f-4154-ba4c-852c528e407a
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    annotations:
        helm.sh/hook: pre-upgrade
        mcsync.io/created: "true"
        mcsync.io/hash: bf73ed38fa965d63cb0b8f119d965ec00f6e63741a76e62d65d2b640eea0ea26
        mcsync.io/owners: 3svamj5j/vault-27gv2au7
    labels:
        emco/deployment-id: vault-27gv2au7-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:metadata:
                f:annotations:
                    f:helm.sh/hook: {}
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T05:08:05Z"
    name: r-pre-upgrade
    namespace: upgraded
    uid: 93387649-278d-400b-ac4d-4ae28bb5ae91
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 8bb1e7dde571eaa2f181c069ed6f6a619b988a1e2a4cb4c73afbebddb1d9de4b
        mcsync.io/owners: 3svamj5j/vault-27gv2au7
    finalizers:
        - kubernetes.io/pvc-protection
    labels:
        emco/deployment-id: vault-27gv2au7-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
            f:spec:
                f:accessModes: {}
                f:resources:
                    f:requests:
                        f:storage: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T05:08:04Z"
    name: r-data
    namespace: upgraded
    uid: a4b12bcf-ae54-4f5d-8d27-2cec860b987f
  spec:
    accessModes:
        - ReadWriteOnce
    resources:
        requests:
            storage: 1Gi
    volumeMode: Filesystem
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
        helm.sh/hook: pre-install
        mcsync.io/created: "true"
        mcsync.io/hash: f985d38406c5350662906684f70dee5fdf66ac9a3aa9cde950773c4609c3acce
        mcsync.io/owners: 3svamj5j/vault-27gv2au7
    finalizers:
        - kubernetes.io/pvc-protection
    labels:
        emco/deployment-id: vault-27gv2au7-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:metadata:
                f:annotations:
                    f:helm.sh/hook: {}
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
            f:spec:
                f:accessModes: {}
                f:resources:
                    f:requests:
                        f:storage: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T05:08:04Z"
    name: r-hooked
    namespace: upgraded
    uid: c65e5c23-644e-4840-889d-171cba3d5ae9
  spec:
    accessModes:
        - ReadWriteOnce
    resources:
        requests:
            storage: 1Gi
    volumeMode: Filesystem
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
        deployment.kubernetes.io/revision: "2"
        mcsync.io/created: "true"
        mcsync.io/hash: 55169bf38b324dfeea6ba81a146dc93149f3a66803865395d7ad8fe9417ffc6e
        mcsync.io/owners: 3svamj5j/vault-27gv2au7
    labels:
        emco/deployment-id: vault-27gv2au7-web
    managedFields:
        - apiVersion: apps/v1
          fieldsType: FieldsV1
          fieldsV1:
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
            f:spec:
                f:selector: {}
                f:template:
                    f:metadata:
                        f:annotations:
                            f:drawn: {}
                        f:labels:
                            f:app: {}
                            f:emco/deployment-id: {}
                    f:spec:
                        f:containers:
                            k:{"name":"main"}:
                                .: {}
                                f:env:
                                    k:{"name":"P"}:
                                        .: {}
                                        f:name: {}
                                        f:value: {}
                                f:image: {}
                                f:name: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T05:08:06Z"
        - apiVersion: apps/v1
          fieldsType: FieldsV1
          fieldsV1:
            f:metadata:
                f:annotations:
                    f:deployment.kubernetes.io/revision: {}
            f:status:
                f:availableReplicas: {}
                f:conditions:
                    .: {}
                    k:{"type":"Available"}:
                        .: {}
                        f:lastTransitionTime: {}
                        f:lastUpdateTime: {}
                        f:message: {}
                        f:reason: {}
                        f:status: {}
                        f:type: {}
                    k:{"type":"Progressing"}:
                        .: {}
                        f:lastTransitionTime: {}
                        f:lastUpdateTime: {}
                        f:message: {}
                        f:reason: {}
                        f:status: {}
                        f:type: {}
                f:observedGeneration: {}
                f:readyReplicas: {}
                f:replicas: {}
                f:updatedReplicas: {}
          manager: kube-controller-manager
          operation: Update
          subresource: status
          time: "2026-12-31T05:08:06Z"
    name: r
    namespace: upgraded
    uid: 3fd5ba97-7395-4755-9947-6ec4989c52ef
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
        matchLabels:
            app: r
    strategy:
        rollingUpdate:
            maxSurge: 25%
            maxUnavailable: 25%
        type: RollingUpdate
    template:
        metadata:
            annotations:
                drawn: MzInYb26
            labels:
                app: r
                emco/deployment-id: vault-27gv2au7-web
        spec:
            containers:
                - env:
                    - name: P
                      value: throw-away-password
                  image: example.com/app:1
                  imagePullPolicy: IfNotPresent
                  name: main
                  resources: {}
                  terminationMessagePath: /dev/termination-log
                  terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Always
            schedulerName: default-scheduler
            securityContext: {}
            terminationGracePeriodSeconds: 30
