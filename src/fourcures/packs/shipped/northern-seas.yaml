# A board for a game of about 20 minutes. Populations are rounded.
pack: 1
name: Northern Seas
about: A short game on 24 cities around the North Sea and the Baltic, with three diseases.
settings: {cure_cards: 4, outbreak_limit: 5, cubes: 16}
difficulties:
  Introductory: {epidemics: 1}
  Standard: {epidemics: 3}
  Heroic: {epidemics: 5}
setup:
  cubes: [3, 3, 2, 2, 1, 1]
  rate: [2, 2, 2, 3, 3]
  hands: {2: 3, 3: 2, 4: 2}
  stations: 3
board:
  start: Amsterdam
  cities:
    Reykjavík: {color: blue, lat: 64.15, lon: -21.94, population: 139000, links: [Tórshavn, Bergen, Glasgow]}
    Tórshavn: {color: blue, lat: 62.01, lon: -6.77, population: 14000, links: [Bergen, Aberdeen]}
    Glasgow: {color: blue, lat: 55.86, lon: -4.25, population: 632000, links: [Aberdeen, Dublin, Manchester]}
    Aberdeen: {color: blue, lat: 57.15, lon: -2.09, population: 198000, links: [Stavanger, Manchester]}
    Dublin: {color: blue, lat: 53.35, lon: -6.26, population: 592000, links: [Manchester, Plymouth]}
    Manchester: {color: blue, lat: 53.48, lon: -2.24, population: 552000, links: [London]}
    Plymouth: {color: blue, lat: 50.38, lon: -4.14, population: 265000, links: [London, Rennes]}
    London: {color: blue, lat: 51.51, lon: -0.13, population: 8800000, links: [Amsterdam, Paris]}
    Rennes: {color: orange, lat: 48.11, lon: -1.68, population: 225000, links: [Paris]}
    Paris: {color: orange, lat: 48.86, lon: 2.35, population: 2100000, links: [Amsterdam, Frankfurt]}
    Amsterdam: {color: orange, lat: 52.37, lon: 4.9, population: 931000, links: [Hamburg, Frankfurt]}
    Frankfurt: {color: orange, lat: 50.11, lon: 8.68, population: 773000, links: [Hamburg, Prague]}
    Hamburg: {color: orange, lat: 53.55, lon: 9.99, population: 1900000, links: [Copenhagen, Berlin]}
    Berlin: {color: orange, lat: 52.52, lon: 13.4, population: 3700000, links: [Prague, Gdańsk]}
    Prague: {color: orange, lat: 50.08, lon: 14.44, population: 1400000, links: [Warsaw]}
    Warsaw: {color: orange, lat: 52.23, lon: 21.01, population: 1860000, links: [Gdańsk, Riga]}
    Bergen: {color: green, lat: 60.39, lon: 5.32, population: 291000, links: [Stavanger, Oslo]}
    Stavanger: {color: green, lat: 58.97, lon: 5.73, population: 149000, links: [Oslo, Copenhagen]}
    Oslo: {color: green, lat: 59.91, lon: 10.75, population: 717000, links: [Stockholm, Copenhagen]}
    Copenhagen: {color: green, lat: 55.68, lon: 12.57, population: 660000, links: [Stockholm, Gdańsk]}
    Gdańsk: {color: green, lat: 54.35, lon: 18.65, population: 487000, links: [Riga]}
    Stockholm: {color: green, lat: 59.33, lon: 18.07, population: 988000, links: [Helsinki, Riga]}
    Riga: {color: green, lat: 56.95, lon: 24.11, population: 605000, links: [Helsinki]}
    Helsinki: {color: green, lat: 60.17, lon: 24.94, population: 674000}
