package health

import "cmp"

// judgeService waits for a load balancer's address. Other Services work as soon as they exist.
func judgeService(service fields) Verdict {
	if service.text("spec", "type") != "LoadBalancer" {
		return ready()
	}
	// As for Helm, addresses that the manifest brings along are enough.
	if own, _ := service.value("spec", "externalIPs").([]any); len(own) > 0 {
		return ready()
	}
	return judgeAddress(service, "no load balancer has given it an address yet")
}

// judgeIngress waits for an address only if the Ingress has a class, which the API server
// fills in where there is a default one. Otherwise no controller has been asked for an address.
func judgeIngress(ingress fields) Verdict {
	class := cmp.Or(ingress.text("spec", "ingressClassName"), ingress.text("metadata", "annotations", "kubernetes.io/ingress.class"))
	if class == "" {
		return ready()
	}
	return judgeAddress(ingress, "the controller of the class "+class+" has not given it an address yet")
}

func judgeAddress(obj fields, awaited string) Verdict {
	addresses := obj.objects("status", "loadBalancer", "ingress")
	if len(addresses) == 0 {
		return progressing(reasonNoAddress, awaited)
	}
	for _, address := range addresses {
		for _, port := range address.objects("ports") {
			if problem := port.text("error"); problem != "" {
				return degraded("PortError", "the load balancer cannot serve a port: "+problem)
			}
		}
	}
	return ready()
}
