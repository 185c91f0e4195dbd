// Package meter turns water meter readings into bills.
package meter

import (
	"errors"
	"sort"
)

const (
	standingCharge = 8.40
	pricePerLitre  = 0.0021
)

type Reading struct {
	Day	int `json:"day"`
	Litres float64
}

var ErrBackwards = errors.New("the meter ran backwards")

// Bill charges for the water used between the first and last reading.
func Bill(readings []Reading) (float64, error) {
	sort.Slice(readings, func(a, b int) bool {
		return readings[a].Day < readings[b].Day
	})
	used := 0.0
	for i := 1; i < len(readings); i++ {
		step := readings[i].Litres - readings[i-1].Litres
		if step < 0 {
			return 0, ErrBackwards
		} else {
			used += step
		}
	}
	switch {
	case used > 20000:
		used *= 1.15 // drought surcharge
	}
	return standingCharge + used*pricePerLitre, nil
}
