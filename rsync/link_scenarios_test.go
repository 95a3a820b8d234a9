package rsync

import (
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// linkScenarios are the tests that run a second time, through agents.
//
// The suite in internal/cluster/conformance shows that each call means the same over a
// link. A test belongs here if it depends on more than that: on when a call arrives or
// ends, on the link's own life, or on which end holds a watch or the credentials.
func linkScenarios() []func(*testing.T) {
	return []func(*testing.T){
		// A write that is late or superseded is bounded by its grant, and withdrawn over the link.
		TestACreateThatLandsLateIsStillDeleted,
		TestACreateThatLandsLateDoesNotRunAFinishedJobAgain,
		TestANewRunDrainsTheOldOnesRequests,
		TestARequestThatIsNeverAnsweredTimesOut,
		TestAnUpdateSupersedesOneThatIsRunning,
		TestARepairCannotRaceAnUninstall,
		TestDeletingAContextEndsItsRunAndLeavesNoKey,

		// Links and grants end with a server's lease, and a second replica has to relay.
		TestOneWriter,
		TestAWorkerStopsSendingWhenItsLeaseIsInDoubt,
		TestWithEtcdDownNothingIsHalfAccepted,
		TestAStoppedServersRunResumesWhereItWas,
		TestWorkSpreadsToANewReplicaAndMovesWhenOneStops,
		TestAKeyIsRotatedBesideARunAndThenDropped,

		// A cluster is down, or removed, while its agent stays connected.
		TestClustersAreIsolated,
		TestDiffComparesManifestsForAClusterThatIsOffline,
		TestAClusterThatWasOfflineGoesStraightToTheNewest,
		TestAnOfflineClusterIsDeferredAndCatchesUp,
		TestARolloutGoesOnWithoutADeadClusterBehindALoadBalancer,
		TestAClusterThatIsReachedLateHasItsChartRenderedThen,
		TestAClusterThatIsRemovedByForceIsGivenUp,
		TestAForcedUninstallEndsAndRecordsWhatItLeft,

		// The agent holds the watches, and their sightings travel apart from the results of writes.
		TestAnUnreachableClusterIsNeverAStaleGreen,
		TestAFlappingLinkIsDebounced,
		TestAWatchThatHangsBlocksNoApply,
		TestLineagesShareOneWatchPerKindAndLeaveNone,
		TestAWriteUsesWhatTheWatchHasSeen,
		TestAnObjectDeletedOrEditedByHandIsNoticed,
		TestAJobsEndIsSeenAfterItsWatchWasLost,
		TestAJobIsWatchedAgainBeforeAnythingWaitsForIt,
		TestAHookWithNoTimeToLiveIsJudgedByItsLastState,
		TestACRDsColumnsSayWhetherAStatusIsToCome,

		// The agent holds the credentials, and has a log of its own.
		TestCredentialsRotateUnderAWatch,
		TestAClusterThatComesBackUnderNewCredentialsIsSeenAgain,
		TestATenantNeverGetsTheMainKubeconfig,
		TestSecretsStaySecret,
		TestPodsAndLogsAreOnlyTheApplicationsOwn,

		// All lineages share one link, whose tasks and reports go in batches.
		TestManyRequestsAreInFlightAtOnce,
		TestAHugeLineageStarvesNoSmallOne,
		TestAServerThatAnswers429IsWaitedFor,
	}
}

// isLinkScenario reports whether t is one of [linkScenarios], or a subtest of one.
func isLinkScenario(t *testing.T) bool {
	name, _, _ := strings.Cut(t.Name(), "/")
	return slices.ContainsFunc(linkScenarios(), func(test func(*testing.T)) bool {
		return strings.HasSuffix(runtime.FuncForPC(reflect.ValueOf(test).Pointer()).Name(), "."+name)
	})
}
