# The ratings are this project's own, and differ from any printed edition.
# `also` lists other names by which players sign up for the aircraft.
# `points` may be left out, and is then estimated. `npm run fit-points` writes it.

- id: albatros-d3
  name: Albatros D.III
  also: [Albatross]
  nations: [germany, turkey]
  sheet: all-rounder
  stability: B
  boxes: { wings: 22, fuselage: 24, tail: 6, engine: 8 }
  fixed: [spandau, spandau]
  points: 94

- id: fokker-dr1
  name: Fokker Dr.I
  also: [Dreidecker, Triplane, Fokker Triplane]
  nations: [germany]
  sheet: turner
  stability: C
  boxes: { wings: 20, fuselage: 19, tail: 5, engine: 6 }
  fixed: [spandau, spandau]
  points: 101

- id: halberstadt-cl2
  name: Halberstadt CL.II
  nations: [germany]
  sheet: workhorse
  stability: B
  boxes: { wings: 24, fuselage: 22, tail: 5, engine: 8 }
  fixed: [spandau]
  observer: [parabellum]
  points: 105

- id: oeffag-d3
  name: Oeffag D.III
  nations: [austria-hungary]
  sheet: all-rounder
  stability: A
  boxes: { wings: 22, fuselage: 24, tail: 6, engine: 8 }
  fixed: [schwarzlose, schwarzlose]
  points: 98

- id: aviatik-d1
  name: Aviatik D.I
  nations: [austria-hungary]
  sheet: racer
  stability: B
  boxes: { wings: 23, fuselage: 23, tail: 5, engine: 8 }
  fixed: [schwarzlose, schwarzlose]
  points: 110

- id: brandenburg-c1
  name: Hansa-Brandenburg C.I
  nations: [austria-hungary]
  sheet: workhorse
  stability: B
  boxes: { wings: 28, fuselage: 24, tail: 6, engine: 8 }
  fixed: [schwarzlose]
  observer: [schwarzlose]
  points: 101

- id: halberstadt-d3
  name: Halberstadt D.III
  nations: [turkey]
  sheet: turner
  stability: B
  boxes: { wings: 25, fuselage: 24, tail: 5, engine: 8 }
  fixed: [spandau]
  points: 84

- id: aeg-c4
  name: AEG C.IV
  nations: [germany, turkey]
  sheet: workhorse
  stability: A
  boxes: { wings: 28, fuselage: 22, tail: 6, engine: 8 }
  fixed: [spandau]
  observer: [parabellum]
  points: 118

- id: sopwith-camel
  name: Sopwith Camel
  nations: [great-britain]
  sheet: turner
  stability: C
  boxes: { wings: 23, fuselage: 19, tail: 5, engine: 6 }
  fixed: [vickers, vickers]
  points: 96

- id: se5a
  name: S.E.5a
  also: [SE5]
  nations: [great-britain]
  sheet: racer
  stability: A
  boxes: { wings: 24, fuselage: 21, tail: 5, engine: 8 }
  fixed: [vickers, lewis]
  points: 105

- id: bristol-f2b
  name: Bristol F.2B
  also: [Bristol Fighter, Brisfit]
  nations: [great-britain]
  sheet: all-rounder
  stability: A
  boxes: { wings: 28, fuselage: 24, tail: 6, engine: 8 }
  fixed: [vickers]
  observer: [lewis]
  points: 127

- id: nieuport-17
  name: Nieuport 17
  nations: [france, italy, united-states]
  sheet: turner
  stability: B
  boxes: { wings: 16, fuselage: 19, tail: 5, engine: 6 }
  fixed: [vickers, lewis]
  points: 85

- id: spad-7
  name: SPAD VII
  nations: [france, italy, united-states]
  sheet: all-rounder
  stability: A
  boxes: { wings: 19, fuselage: 20, tail: 5, engine: 8 }
  fixed: [vickers]
  points: 67

- id: spad-13
  name: SPAD XIII
  nations: [france, united-states]
  sheet: racer
  stability: B
  boxes: { wings: 23, fuselage: 21, tail: 6, engine: 8 }
  fixed: [vickers, vickers]
  points: 97

- id: breguet-14
  name: Breguet 14
  nations: [france]
  sheet: workhorse
  stability: B
  boxes: { wings: 28, fuselage: 24, tail: 6, engine: 8 }
  fixed: [vickers]
  observer: [lewis, lewis]
  points: 128

- id: hanriot-hd1
  name: Hanriot HD.1
  nations: [italy]
  sheet: turner
  stability: C
  boxes: { wings: 20, fuselage: 19, tail: 5, engine: 6 }
  fixed: [vickers]
  points: 83
