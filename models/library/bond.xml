<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    How much one character likes another, and the roles that most casts need. Only liking is stored,
    and it does not fade. library:appraisal adds grudges, which do.
  </note>

  <model id="bond" scope="tie" aspect="relationship" name="Bond">
    <trait id="liking" name="Liking" low="Loathes" high="Loves">
      <note>The lasting regard of one for the other. Strangers start at 0.</note>
    </trait>
    <trait id="fondness" name="Fondness" low="None" high="Loves" min="0" max="1"
           formula="max(0, liking)" source="design choice">
      <note>Liking, where it is above 0.</note>
    </trait>
    <trait id="dislike" name="Dislike" low="None" high="Loathes" min="0" max="1"
           formula="max(0, -liking)" source="design choice">
      <note>How far liking is below 0.</note>
    </trait>
    <trait id="stake" name="Stake" low="None" high="As for oneself" min="0" max="1"
           formula="if(target is self, 1, fondness)" source="design choice">
      <note>How much the other's luck counts as one's own: fondness, or 1 for oneself.</note>
    </trait>
  </model>

  <role id="parent" inverse="child"/>
  <role id="child"/>
  <role id="sibling" inverse="sibling"/>
  <role id="spouse" inverse="spouse"/>
  <role id="friend" inverse="friend"/>
  <role id="rival" inverse="rival"/>
  <role id="boss" inverse="employee"/>
  <role id="employee"/>
</mien>
