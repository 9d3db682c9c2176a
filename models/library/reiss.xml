<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Reiss's sixteen basic desires. Each has a set point (curiosity), which follows personality and
    an own part (curiosity_own); a level (curiosity_level) on the same scale, which starts at 0 and
    sinks toward -1; and an urge (curiosity_urge), which is half of how far the level is below the
    set point. To satisfy a desire, add to its level, or include library:urges.

    The sixteen names are Reiss's. Three links take their sign from Olson and Weber 2004
    (Psychological Reports 95, as quoted by others). Every number here is a design choice.
  </note>

  <include href="library:ffm"/>

  <model id="reiss" aspect="needs" name="Reiss desires">
    <trait id="span" name="Span" low="Minutes" high="Days" formula="12h" source="design choice">
      <note>The half-life of every level. With one for all, character ranks the urges.</note>
    </trait>

    <trait id="acceptance" name="Acceptance" low="Self-assured" high="Needs approval">
      <note>The set point: how much they want approval.</note>
      <link to="ffm.neuroticism" weight="0.4" source="design choice; sign: Olson and Weber 2004"/>
      <link to="ffm.self_consciousness" weight="0.2" source="design choice"/>
      <link to="acceptance_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="acceptance_own" name="Acceptance, own part" low="Self-assured" high="Needs approval">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="acceptance_level" name="Acceptance, level" low="Rejected" high="Accepted" rest="-1"
           half-life="span" source="design choice">
      <note>How far the wish for approval has lately been met.</note>
    </trait>
    <trait id="acceptance_urge" name="Acceptance, urge" low="Satisfied" high="Craving"
           min="0" max="1" formula="(acceptance - acceptance_level) / 2" source="design choice">
      <note>How much they need approval now.</note>
    </trait>

    <trait id="curiosity" name="Curiosity" low="Incurious" high="Inquisitive">
      <note>The set point: how much they want knowledge.</note>
      <link to="ffm.openness" weight="0.4" source="design choice; sign: Olson and Weber 2004"/>
      <link to="ffm.intellect" weight="0.2" source="design choice"/>
      <link to="curiosity_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="curiosity_own" name="Curiosity, own part" low="Incurious" high="Inquisitive">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="curiosity_level" name="Curiosity, level" low="Bored" high="Stimulated" rest="-1"
           half-life="span" source="design choice">
      <note>How far the wish for knowledge has lately been met.</note>
    </trait>
    <trait id="curiosity_urge" name="Curiosity, urge" low="Satisfied" high="Craving"
           min="0" max="1" formula="(curiosity - curiosity_level) / 2" source="design choice">
      <note>How much they need knowledge now.</note>
    </trait>

    <trait id="eating" name="Eating" low="Light eater" high="Food-loving">
      <note>The set point: how much they want food.</note>
      <link to="ffm.immoderation" weight="0.6" source="design choice"/>
      <link to="eating_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="eating_own" name="Eating, own part" low="Light eater" high="Food-loving">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="eating_level" name="Eating, level" low="Starving" high="Full" rest="-1"
           half-life="span" source="design choice">
      <note>How far the wish for food has lately been met.</note>
    </trait>
    <trait id="eating_urge" name="Eating, urge" low="Satisfied" high="Craving" min="0" max="1"
           formula="(eating - eating_level) / 2" source="design choice">
      <note>How much they need food now.</note>
    </trait>

    <trait id="family" name="Family" low="Unattached" high="Devoted to family">
      <note>The set point: how much they want time with family.</note>
      <link to="ffm.altruism" weight="0.3" source="design choice"/>
      <link to="ffm.dutifulness" weight="0.3" source="design choice"/>
      <link to="family_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="family_own" name="Family, own part" low="Unattached" high="Devoted to family">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="family_level" name="Family, level" low="Apart from family" high="Close to family"
           rest="-1" half-life="span" source="design choice">
      <note>How far the wish for time with family has lately been met.</note>
    </trait>
    <trait id="family_urge" name="Family, urge" low="Satisfied" high="Craving" min="0" max="1"
           formula="(family - family_level) / 2" source="design choice">
      <note>How much they need time with family now.</note>
    </trait>

    <trait id="honor" name="Honor" low="Expedient" high="Principled">
      <note>The set point: how much they want a life true to their code.</note>
      <link to="ffm.conscientiousness" weight="0.4"
            source="design choice; sign: Olson and Weber 2004"/>
      <link to="ffm.morality" weight="0.2" source="design choice"/>
      <link to="honor_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="honor_own" name="Honor, own part" low="Expedient" high="Principled">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="honor_level" name="Honor, level" low="Compromised" high="Upright" rest="-1"
           half-life="span" source="design choice">
      <note>How far the wish for a life true to their code has lately been met.</note>
    </trait>
    <trait id="honor_urge" name="Honor, urge" low="Satisfied" high="Craving" min="0" max="1"
           formula="(honor - honor_level) / 2" source="design choice">
      <note>How much they need a life true to their code now.</note>
    </trait>

    <trait id="idealism" name="Idealism" low="Hard-nosed" high="Idealistic">
      <note>The set point: how much they want a fairer world.</note>
      <link to="ffm.agreeableness" weight="0.4" source="design choice"/>
      <link to="ffm.liberalism" weight="0.2" source="design choice"/>
      <link to="idealism_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="idealism_own" name="Idealism, own part" low="Hard-nosed" high="Idealistic">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="idealism_level" name="Idealism, level" low="Doing no good" high="Doing good"
           rest="-1" half-life="span" source="design choice">
      <note>How far the wish for a fairer world has lately been met.</note>
    </trait>
    <trait id="idealism_urge" name="Idealism, urge" low="Satisfied" high="Craving" min="0" max="1"
           formula="(idealism - idealism_level) / 2" source="design choice">
      <note>How much they need a fairer world now.</note>
    </trait>

    <trait id="independence" name="Independence" low="Glad of help" high="Self-reliant">
      <note>The set point: how much they want freedom from others.</note>
      <link to="ffm.agreeableness" weight="-0.4" source="design choice"/>
      <link to="ffm.gregariousness" weight="-0.2" source="design choice"/>
      <link to="independence_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="independence_own" name="Independence, own part" low="Glad of help"
           high="Self-reliant">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="independence_level" name="Independence, level" low="Beholden" high="Free" rest="-1"
           half-life="span" source="design choice">
      <note>How far the wish for freedom from others has lately been met.</note>
    </trait>
    <trait id="independence_urge" name="Independence, urge" low="Satisfied" high="Craving"
           min="0" max="1" formula="(independence - independence_level) / 2" source="design choice">
      <note>How much they need freedom from others now.</note>
    </trait>

    <trait id="order" name="Order" low="Spontaneous" high="Organised">
      <note>The set point: how much they want tidiness and routine.</note>
      <link to="ffm.conscientiousness" weight="0.3" source="design choice"/>
      <link to="ffm.orderliness" weight="0.3" source="design choice"/>
      <link to="order_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="order_own" name="Order, own part" low="Spontaneous" high="Organised">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="order_level" name="Order, level" low="In chaos" high="In order" rest="-1"
           half-life="span" source="design choice">
      <note>How far the wish for tidiness and routine has lately been met.</note>
    </trait>
    <trait id="order_urge" name="Order, urge" low="Satisfied" high="Craving" min="0" max="1"
           formula="(order - order_level) / 2" source="design choice">
      <note>How much they need tidiness and routine now.</note>
    </trait>

    <trait id="physical_activity" name="Physical activity" low="Sedentary" high="Athletic">
      <note>The set point: how much they want exercise.</note>
      <link to="ffm.activity_level" weight="0.6" source="design choice"/>
      <link to="physical_activity_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="physical_activity_own" name="Physical activity, own part" low="Sedentary"
           high="Athletic">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="physical_activity_level" name="Physical activity, level" low="Cooped up"
           high="Exercised" rest="-1" half-life="span" source="design choice">
      <note>How far the wish for exercise has lately been met.</note>
    </trait>
    <trait id="physical_activity_urge" name="Physical activity, urge" low="Satisfied"
           high="Craving" min="0" max="1"
           formula="(physical_activity - physical_activity_level) / 2" source="design choice">
      <note>How much they need exercise now.</note>
    </trait>

    <trait id="power" name="Power" low="Content to follow" high="Must lead">
      <note>The set point: how much they want influence.</note>
      <link to="ffm.extraversion" weight="0.3" source="design choice"/>
      <link to="ffm.assertiveness" weight="0.3" source="design choice"/>
      <link to="power_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="power_own" name="Power, own part" low="Content to follow" high="Must lead">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="power_level" name="Power, level" low="Powerless" high="In charge" rest="-1"
           half-life="span" source="design choice">
      <note>How far the wish for influence has lately been met.</note>
    </trait>
    <trait id="power_urge" name="Power, urge" low="Satisfied" high="Craving" min="0" max="1"
           formula="(power - power_level) / 2" source="design choice">
      <note>How much they need influence now.</note>
    </trait>

    <trait id="romance" name="Romance" low="Unromantic" high="Passionate">
      <note>The set point: how much they want love and beauty.</note>
      <link to="ffm.excitement_seeking" weight="0.3" source="design choice"/>
      <link to="ffm.artistic_interests" weight="0.3" source="design choice"/>
      <link to="romance_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="romance_own" name="Romance, own part" low="Unromantic" high="Passionate">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="romance_level" name="Romance, level" low="Lovelorn" high="Fulfilled" rest="-1"
           half-life="span" source="design choice">
      <note>How far the wish for love and beauty has lately been met.</note>
    </trait>
    <trait id="romance_urge" name="Romance, urge" low="Satisfied" high="Craving" min="0" max="1"
           formula="(romance - romance_level) / 2" source="design choice">
      <note>How much they need love and beauty now.</note>
    </trait>

    <trait id="saving" name="Saving" low="Spendthrift" high="Hoarding">
      <note>The set point: how much they want things put by.</note>
      <link to="ffm.cautiousness" weight="0.4" source="design choice"/>
      <link to="ffm.liberalism" weight="-0.2" source="design choice"/>
      <link to="saving_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="saving_own" name="Saving, own part" low="Spendthrift" high="Hoarding">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="saving_level" name="Saving, level" low="Nothing put by" high="Well stocked"
           rest="-1" half-life="span" source="design choice">
      <note>How far the wish for things put by has lately been met.</note>
    </trait>
    <trait id="saving_urge" name="Saving, urge" low="Satisfied" high="Craving" min="0" max="1"
           formula="(saving - saving_level) / 2" source="design choice">
      <note>How much they need things put by now.</note>
    </trait>

    <trait id="social_contact" name="Social contact" low="Private" high="Sociable">
      <note>The set point: how much they want company.</note>
      <link to="ffm.extraversion" weight="0.4" source="design choice"/>
      <link to="ffm.gregariousness" weight="0.2" source="design choice"/>
      <link to="social_contact_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="social_contact_own" name="Social contact, own part" low="Private" high="Sociable">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="social_contact_level" name="Social contact, level" low="Isolated"
           high="In good company" rest="-1" half-life="span" source="design choice">
      <note>How far the wish for company has lately been met.</note>
    </trait>
    <trait id="social_contact_urge" name="Social contact, urge" low="Satisfied" high="Craving"
           min="0" max="1" formula="(social_contact - social_contact_level) / 2"
           source="design choice">
      <note>How much they need company now.</note>
    </trait>

    <trait id="status" name="Status" low="Unpretentious" high="Status-seeking">
      <note>The set point: how much they want standing.</note>
      <link to="ffm.modesty" weight="-0.4" source="design choice"/>
      <link to="ffm.achievement_striving" weight="0.2" source="design choice"/>
      <link to="status_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="status_own" name="Status, own part" low="Unpretentious" high="Status-seeking">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="status_level" name="Status, level" low="Overlooked" high="Esteemed" rest="-1"
           half-life="span" source="design choice">
      <note>How far the wish for standing has lately been met.</note>
    </trait>
    <trait id="status_urge" name="Status, urge" low="Satisfied" high="Craving" min="0" max="1"
           formula="(status - status_level) / 2" source="design choice">
      <note>How much they need standing now.</note>
    </trait>

    <trait id="tranquility" name="Tranquility" low="Unshakeable" high="Needs calm">
      <note>The set point: how much they want peace and safety.</note>
      <link to="ffm.neuroticism" weight="0.4" source="design choice"/>
      <link to="ffm.excitement_seeking" weight="-0.2" source="design choice"/>
      <link to="tranquility_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="tranquility_own" name="Tranquility, own part" low="Unshakeable" high="Needs calm">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="tranquility_level" name="Tranquility, level" low="Harried" high="At peace" rest="-1"
           half-life="span" source="design choice">
      <note>How far the wish for peace and safety has lately been met.</note>
    </trait>
    <trait id="tranquility_urge" name="Tranquility, urge" low="Satisfied" high="Craving"
           min="0" max="1" formula="(tranquility - tranquility_level) / 2" source="design choice">
      <note>How much they need peace and safety now.</note>
    </trait>

    <trait id="vengeance" name="Vengeance" low="Forgiving" high="Vengeful">
      <note>The set point: how much they want scores settled.</note>
      <link to="ffm.agreeableness" weight="-0.4" source="design choice"/>
      <link to="ffm.anger" weight="0.2" source="design choice"/>
      <link to="vengeance_own" weight="0.4" source="design choice"/>
    </trait>
    <trait id="vengeance_own" name="Vengeance, own part" low="Forgiving" high="Vengeful">
      <note>The part of the set point that personality does not explain.</note>
    </trait>
    <trait id="vengeance_level" name="Vengeance, level" low="Owed a reckoning" high="Even"
           rest="-1" half-life="span" source="design choice">
      <note>How far the wish for scores settled has lately been met.</note>
    </trait>
    <trait id="vengeance_urge" name="Vengeance, urge" low="Satisfied" high="Craving"
           min="0" max="1" formula="(vengeance - vengeance_level) / 2" source="design choice">
      <note>How much they need scores settled now.</note>
    </trait>

    <choice id="dominant" name="Strongest urge">
      <note>The desire with the strongest urge, or neutral while all are under 0.1.</note>
      <option id="neutral" weight="0.1" source="design choice"/>
      <option id="acceptance"><consider input="acceptance_urge"/></option>
      <option id="curiosity"><consider input="curiosity_urge"/></option>
      <option id="eating"><consider input="eating_urge"/></option>
      <option id="family"><consider input="family_urge"/></option>
      <option id="honor"><consider input="honor_urge"/></option>
      <option id="idealism"><consider input="idealism_urge"/></option>
      <option id="independence"><consider input="independence_urge"/></option>
      <option id="order"><consider input="order_urge"/></option>
      <option id="physical_activity"><consider input="physical_activity_urge"/></option>
      <option id="power"><consider input="power_urge"/></option>
      <option id="romance"><consider input="romance_urge"/></option>
      <option id="saving"><consider input="saving_urge"/></option>
      <option id="social_contact"><consider input="social_contact_urge"/></option>
      <option id="status"><consider input="status_urge"/></option>
      <option id="tranquility"><consider input="tranquility_urge"/></option>
      <option id="vengeance"><consider input="vengeance_urge"/></option>
    </choice>
  </model>
</mien>
