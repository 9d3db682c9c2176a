<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note source="Liapis and Vlahavas 2024, doi 10.34135/actaludologica.2024-7-2.4-25">
    An escape room, played by visitors who have learned how. No action has a consideration: all that
    sets one visitor apart from another comes from the rewards in escaper.xml, and from the three
    characteristics that the paper also builds in, which are what they know of the place, how much
    room they take up, and how long they wait.
  </note>

  <include href="scenarios.xml"/>
  <include href="escaper.xml"/>
  <include href="escaper_weights.xml"/>
  <include href="puzzle.xml"/>
</mien>
