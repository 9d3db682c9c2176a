<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Each place says what it refills and how many it holds. Nothing else names one, so a new place
    needs only an entry here, and may become somebody's favourite.
  </note>

  <include href="library:needs"/>

  <thing id="venue">
    <offer action="visit"/>
    <offer action="unwind"/>
  </thing>

  <thing id="park" name="the park" like="venue" capacity="8">
    <set trait="amenity.fun" value="0.6"/>
    <set trait="amenity.relaxation" value="0.5"/>
  </thing>
  <thing id="library" name="the library" like="venue" capacity="4">
    <set trait="amenity.education" value="0.7"/>
    <set trait="amenity.relaxation" value="0.5"/>
  </thing>
  <thing id="school" name="the school" like="venue" capacity="6">
    <set trait="amenity.education" value="0.7"/>
    <set trait="amenity.social" value="0.3"/>
  </thing>
  <thing id="disco" name="the disco" like="venue" capacity="6">
    <set trait="amenity.fun" value="0.7"/>
    <set trait="amenity.social" value="0.2"/>
  </thing>
  <thing id="cafe" name="the cafe" like="venue" capacity="3">
    <set trait="amenity.social" value="0.5"/>
    <set trait="amenity.relaxation" value="0.3"/>
  </thing>
  <thing id="flats" name="the flats" like="venue" capacity="8">
    <set trait="amenity.relaxation" value="0.8"/>
  </thing>
</mien>
