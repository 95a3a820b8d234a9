package e2e

import (
	"fmt"
	"slices"
)

// drawChart gives each contest a panel with a scale of its own: a bar to each
// tool's median, and a line over its range. Each network has a column.
func drawChart(contests []contest) []byte {
	const (
		panelWidth, panelHeight = 400, 132
		row, labels, longest    = 22, 76, 250
		legend                  = 28
	)
	width, height := panelWidth*len(contests)/len(operations), panelHeight*len(operations)+legend
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13" fill="#1f2328">
<title>Seconds for 600 objects on three clusters</title>
<rect width="100%%" height="100%%" fill="#fff"/>
`, width, height)
	for n, c := range contests {
		svg = fmt.Appendf(svg, `<g transform="translate(%d %d)">
<text x="12" y="24" font-weight="bold">%s</text>
`, n/len(operations)*panelWidth, n%len(operations)*panelHeight, c.title)
		slowest := slices.Max(slices.Concat(c.times[:]...))
		x := func(seconds float64) float64 { return labels + longest*seconds/slowest }
		for i, times := range c.times {
			y, colour := 44+i*row, "#afb8c1"
			if i == 0 {
				colour = "#2f81f7"
			}
			svg = fmt.Appendf(svg, `<text x="12" y="%d">%s</text>`, y+5, toolNames[i])
			svg = fmt.Appendf(svg, `<path d="M%d %dH%.1f" stroke="%s" stroke-width="16"/>`, labels, y, x(times.median()), colour)
			svg = fmt.Appendf(svg, `<path d="M%.1f %dH%.1f" stroke="#1f2328"/>`, x(slices.Min(times)), y, x(slices.Max(times)))
			svg = fmt.Appendf(svg, `<text x="%.1f" y="%d">%.2f s</text>`+"\n", x(slices.Max(times))+6, y+5, times.median())
		}
		svg = append(svg, "</g>\n"...)
	}
	return fmt.Appendf(svg, `<text x="12" y="%d" fill="#59636e">Bars are medians, and lines ranges. Shorter is faster.</text>
</svg>
`, height-12)
}
