# A replicated store whose members must be announced before they start, and taken
# out before they stop. The commands are in ../README.md.
apiVersion: mcsync/v1
kind: CompositeApp
name: store
namespace: store

params:
  members: {default: 3, description: Members of the store}
  label: {default: latest, description: What a backup is called}

apps:
  - name: store
    clusters: [c1]
    plans:
      deploy:
        - apply: [service.yaml]
        # One member after another, so that the store never loses its quorum.
        - name: members
          each: {i: "${{ range(params.members) }}"}
          steps:
            # The founding members know each other, and have nothing to join.
            - {name: join, run: [join.yaml], when: "${{ item.new && !run.first }}"}
            - {name: start, apply: [member.yaml], timeout: 5m}
          # For each member that is no longer wanted, last first. Its objects go afterwards.
          onRemove:
            - {name: leave, run: [leave.yaml], attempts: 3}

      # Nothing calls this plan: `mcsync plan trigger` runs it.
      backup:
        - {name: snapshot, run: [backup.yaml], timeout: 30m}
