package health

import (
	"regexp"
	"strings"
)

// meaning is what a type of condition says about an object's health.
type meaning int

const (
	// irrelevant conditions, such as Active or DisruptionAllowed, are fine either way.
	irrelevant meaning = iota
	// summary conditions speak for the whole object. One that is True outweighs the details and the phase.
	summary
	// required conditions must not be False, whatever the summary says.
	required
	// detail conditions should be True, and count where no summary is.
	detail
	// step conditions, such as Scheduled or Paused, may well stay False. Where no summary is True,
	// one counts if its reason says that it has failed or is being waited for.
	step
	// failure conditions must not be True, whatever the summary says.
	failure
	// detailedFailure conditions should not be True, and count where no summary is.
	detailedFailure
	// busy conditions are True while the controller is still at work.
	busy
	// detailedBusy conditions are the same, and count where no summary is True.
	detailedBusy
)

// wanted reports whether a condition with this meaning is True on an object that works.
func (m meaning) wanted() bool { return m == summary || m == required || m == detail }

var (
	detailType = regexp.MustCompile(`(Ready|Available|Healthy|Succeeded|Successful|Success|Synced|Reconciled|Established|Installed|Deployed|Applied|Admitted|Valid|Provisioned)$`)
	stepType   = regexp.MustCompile(`(ed|UpToDate)$`)
	// negatedType matches such types as NoErrors and NotAvailable, whose endings mean the opposite.
	negatedType = regexp.MustCompile(`(No|Not|Non)[A-Z]`)
)

func meaningOf(conditionType string) meaning {
	switch conditionType {
	case "Ready", "Available", "Healthy":
		return summary
	case "Accepted", "Programmed", "ResolvedRefs", "Synced", "Reconciled":
		return required
	case "Stalled", "Degraded", "Failed", "Failure", "Error", "Errored", "Unhealthy", "Invalid", "InvalidSpec", "Denied", "Rejected", "Conflicted":
		return failure
	case "Reconciling", "NotReady", "Unavailable", "NotAvailable":
		return busy
	case "Pending", "Creating", "Provisioning", "Initializing", "Installing", "Deploying", "Updating", "Upgrading":
		return detailedBusy
	}
	switch {
	case negatedType.MatchString(conditionType):
		return irrelevant
	case soundsFailed(conditionType):
		return detailedFailure
	case detailType.MatchString(conditionType):
		return detail
	case stepType.MatchString(conditionType):
		return step
	default:
		return irrelevant
	}
}

// refusal reports whether a condition of this type is False because the controller has judged
// the object and found fault with it. Other types are also False while it is being set up.
func refusal(conditionType string) bool {
	switch conditionType {
	case "Accepted", "ResolvedRefs", "Admitted", "Valid", "Healthy", "Succeeded":
		return true
	default:
		return false
	}
}

var (
	wordPattern = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+|[0-9]+`)
	// failureWords and transitWords match whole words in what [words] returns.
	failureWords = regexp.MustCompile(`\b(fail(ed|ure|ing)?|err(or|ors|ored)?|exception|invalid|degraded|unhealthy|broken|denied|rejected|refused|` +
		`forbidden|unauthorized|unsupported|unrecoverable|misconfigured|aborted|expired|exceeded|timed out|timeout|crash(ed)?|fatal|lost|red|not found)\b`)
	transitWords = regexp.MustCompile(`\b(pending|progress(ing)?|waiting|creating|provisioning|initiali[sz]ing|starting|installing|deploying|updating|` +
		`upgrading|reconciling|restarting|restoring|scaling|processing|applying|deleting|terminating|stopping|migrating|promoting|finali[sz]ing|` +
		`queued|unknown|unavailable|unready|` +
		`not (ready|available|reconciled|started))\b`)
	// harmlessWords and finishedWords are the exceptions to those two.
	harmlessWords = regexp.MustCompile(`\b(no|not|0|without) (err|fail|degraded|expired)\w*|failing over`)
	finishedWords = regexp.MustCompile(`\b(completed?|succeeded|successful|finished|done|disabled)$`)
)

const maxPhaseBytes = 200

// words spells CamelCase, snake_case and prose alike: in lower case, with spaces. It gives nothing for a text too long to be a name.
func words(text string) string {
	if len(text) > maxPhaseBytes {
		return ""
	}
	return strings.ToLower(strings.Join(wordPattern.FindAllString(text, -1), " "))
}

// soundsFailed reports whether a reason or a phase names a failure, as ReconcileError and CREATE_FAILED do.
func soundsFailed(text string) bool {
	return failureWords.MatchString(harmlessWords.ReplaceAllString(words(text), ""))
}

// soundsUnfinished reports whether a reason or a phase names a passing state, as Pending and UpgradeInProgress do.
func soundsUnfinished(text string) bool {
	spelt := words(text)
	return transitWords.MatchString(spelt) && !finishedWords.MatchString(spelt)
}
