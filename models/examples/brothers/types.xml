<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>The cast of brothers.xml with the same ties, and each personality given as a type.</note>

  <include href="story.xml"/>

  <character id="tom" name="Tom" like="isfj">
    <tie to="jack" as="boss sibling"><set trait="bond.liking" value="0.6"/></tie>
    <tie to="kate" as="boss sweetheart"><set trait="bond.liking" value="0.8"/></tie>
  </character>

  <character id="jack" name="Jack" like="istp">
    <tie to="tom"><set trait="bond.liking" value="-0.7"/></tie>
    <tie to="kate" as="sweetheart"><set trait="bond.liking" value="0.8"/></tie>
  </character>

  <character id="kate" name="Kate" like="enfj">
    <tie to="tom"><set trait="bond.liking" value="0.8"/></tie>
    <tie to="jack"><set trait="bond.liking" value="0.8"/></tie>
  </character>
</mien>
