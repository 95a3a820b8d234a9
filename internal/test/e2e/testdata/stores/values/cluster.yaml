- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 8d8b0165bc43c2ef02a157ae1217eb70
        mcsync.io/owners: lkzphasp/suite-pjryfkin
    labels:
        emco/deployment-id: suite-pjryfkin-db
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
          time: "2027-01-01T02:34:28Z"
    name: db
    namespace: stored
    uid: a2a7aa8f-7b9d-4607-8590-e2170e52be2a
- apiVersion: v1
  data:
    key: db.example.com
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 8cb4e9c470c8be861bc338f252a2c05de2987a0fabc5fd3be39aa7d2b5c956e6
        mcsync.io/owners: lkzphasp/linked-i4sb7gxh
    labels:
        emco/deployment-id: linked-i4sb7gxh-giver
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
          time: "2027-01-01T02:34:29Z"
    name: giver
    namespace: stored
    uid: 519d0edf-098e-4dbe-becd-46fed722ed0f
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: lkzphasp/plain-5t4jmbog
    labels:
        emco/deployment-id: plain-5t4jmbog-plain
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
          time: "2027-01-01T02:34:28Z"
    name: plain
    namespace: stored
    uid: e5013417-6305-4aaa-a716-fbb680b9cb01
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: lkzphasp/shop-by2fkhgc
    labels:
        emco/deployment-id: shop-by2fkhgc-shop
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
          time: "2027-01-01T02:34:28Z"
    name: shop
    namespace: stored
    uid: 8cf100f9-baa8-400b-88c5-ba403a8243e1
- apiVersion: v1
  data:
    key: throw-away-2 at db.example.com
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce8c6c00801c594bd3b12e4aa99eb16d
        mcsync.io/owners: lkzphasp/linked-i4sb7gxh
    labels:
        emco/deployment-id: linked-i4sb7gxh-taker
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
          time: "2027-01-01T02:34:30Z"
    name: taker
    namespace: stored
    uid: 0d9cb281-d335-4d45-899f-d194c5e73a8d
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: lkzphasp/4711
    labels:
        emco/deployment-id: 4711-theirs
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
          time: "2027-01-01T02:34:30Z"
    name: theirs
    namespace: stored
    uid: 7403bbf0-1170-4246-b19c-008c004792f5
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: lkzphasp/suite-pjryfkin
        meta.helm.sh/release-name: web
        meta.helm.sh/release-namespace: stored
    labels:
        app.kubernetes.io/managed-by: Helm
        emco/deployment-id: suite-pjryfkin-web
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
                    f:meta.helm.sh/release-name: {}
                    f:meta.helm.sh/release-namespace: {}
                f:labels:
                    f:app.kubernetes.io/managed-by: {}
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T02:34:28Z"
    name: web
    namespace: stored
    uid: dff6c53f-c7f3-406c-be97-8f2649e4f22c
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 28e60da282702a435f53b46058834a13
        mcsync.io/owners: lkzphasp/shop-by2fkhgc
    labels:
        emco/deployment-id: shop-by2fkhgc-shop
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
            f:type: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T02:34:28Z"
    name: shop
    namespace: stored
    uid: 4e3b8fdc-9df1-4ec3-8e5d-d507a2b30d54
  type: Opaque
